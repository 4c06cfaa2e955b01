"""SVG building blocks, seat marks and the palette."""
