"""A visitor's session, and what a lab is made of. It knows no lab by name."""
