"""The words of the lessons, written from step records. No Streamlit here."""
