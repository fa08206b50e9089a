"""Where runoff goes: `network` routes each ground, and `runoff` says what that means on site."""
