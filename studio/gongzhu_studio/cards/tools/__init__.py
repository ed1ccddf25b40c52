"""What the mouse and the keys do on the canvas. Each drag is one step to undo."""
