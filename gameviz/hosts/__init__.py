"""What the app runs in: a web server, a notebook, or a file that works offline."""
