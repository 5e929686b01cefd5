"""The screens of Zysk."""
