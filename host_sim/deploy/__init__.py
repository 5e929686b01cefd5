"""A handheld's files and images, and their way onto it."""
