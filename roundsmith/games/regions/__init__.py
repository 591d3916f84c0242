"""What games on a square board of regions share: Queens and Star Battle."""
