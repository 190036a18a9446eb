"""What every stage stands on: parameters, tables, files, progress and errors."""
