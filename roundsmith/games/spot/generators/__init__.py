"""Each version of the generator. A released one never changes its rounds."""
