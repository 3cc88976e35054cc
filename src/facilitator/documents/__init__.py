"""Sheets in; CSV, workbook, report and paper pack out."""
