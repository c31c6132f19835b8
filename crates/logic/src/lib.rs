//! Techniques people use: explain and rate.
