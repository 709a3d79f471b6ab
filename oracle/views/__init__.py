"""What the player sees, as lines of toned text. Nothing here touches a terminal."""
