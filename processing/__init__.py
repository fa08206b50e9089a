"""The Processing provider. Nothing here imports a heavy library until an algorithm runs."""
