"""Where runoff goes: `routing` routes each ground, and `runoff` says what that means on site."""
