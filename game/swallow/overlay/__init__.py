"""What is drawn over a match, with Dear ImGui's draw lists."""
