"""All the code that touches WeasyPrint."""
