"""What is each cluster, and how many should there be? For every lab that clusters a table."""
