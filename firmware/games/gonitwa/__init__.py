"""The screens of Gonitwa na 102."""
