"""The commands of `prl-pocket`, one module for each. A command loads slow libraries only when it runs."""
