"""The parts of a viewer. Each turns a seat's view into HTML, and none can reach the tree."""
