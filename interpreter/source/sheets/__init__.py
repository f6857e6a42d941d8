"""Spreadsheets with a row for each entry and a column for each key: read into nodes, and written from them."""
