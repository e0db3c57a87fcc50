//! What the three commands share. Not part of the stable interface.
