"""What can happen in a campaign, and the state that it adds up to."""
