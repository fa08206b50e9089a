"""One function for each thing that a user does. The toolbox and the panel both call them."""
