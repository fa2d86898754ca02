"""What scenes have in common, the way from one to another, and the two small ones."""
