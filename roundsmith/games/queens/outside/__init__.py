"""Boards that other people wrote down."""
