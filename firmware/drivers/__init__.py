"""The drivers of the panel, buttons, sound and store. A build holds those of one runtime only."""
