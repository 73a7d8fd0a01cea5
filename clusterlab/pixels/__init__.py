"""Pictures as tables of pixels, and the hub algorithm's run on them. No Streamlit."""
