import gameviz as gv

replay = gv.example("quebec")
replay[130].scores()  # A DataFrame: banked points, and those if scored now.
gv.Viewer(replay)
