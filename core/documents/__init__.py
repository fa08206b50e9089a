"""What the plugin writes for people, as plain data that is ready to render."""
