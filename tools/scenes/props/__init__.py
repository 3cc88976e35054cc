"""Props by theme. Each stands on z = 0, faces -y, and is measured in centimetres."""
