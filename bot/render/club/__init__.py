"""What a club shows: its home, the organiser's tools, the league, the daily deal and the news."""
