"""The pages. Only this package imports NiceGUI."""
