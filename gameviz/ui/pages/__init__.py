"""What the addresses of the app show, a package for each section."""
