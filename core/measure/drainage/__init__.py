"""Where runoff goes. `network` routes it; `runoff` says what that means for the site."""
