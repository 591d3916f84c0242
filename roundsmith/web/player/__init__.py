"""The static offline player. site.py writes it; static/ holds what runs in the browser."""
