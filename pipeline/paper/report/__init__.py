"""The report in reports/: its text, tables and pictures, and the data of DVC's plots."""
