//! Snake: the rules, the strategies, records and tournaments.
