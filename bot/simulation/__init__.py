"""The real bot in simcord's model of Discord: for the tests, the screenshots and `canasta demo`."""
