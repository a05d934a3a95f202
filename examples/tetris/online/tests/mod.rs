mod matches;
mod network;
mod options;
mod party;
mod strangers;
