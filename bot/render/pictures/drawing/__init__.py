"""What every picture is drawn with: the canvas, colours, lettering, shapes and card faces."""
