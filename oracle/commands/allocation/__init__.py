"""The commands that only an Allocation journal has."""
