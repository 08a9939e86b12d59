"""Gathering Storm: the diplomacy and rearmament of Europe from 1935 to the outbreak of war."""
