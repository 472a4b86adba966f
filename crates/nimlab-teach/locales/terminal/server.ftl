### `nimlab class` in the terminal.

server-listening = The class server is open to your local network. Pupils go to { $address }
server-loopback = The class server is open to this computer only, so no pupil can reach it.
server-no-network = The class server is running, but this computer is on no network. Join the Wi-Fi, or start a hotspot.
server-file = Classes are kept in { $file }
server-link = The teacher’s link follows. Keep it from pupils. Ctrl-C stops the server.
store-no-folder = You have no data folder. Name a file with --data.
store-in-use = Another `nimlab class` is using { $file }. Stop that one, or name another file with --data.
store-newer = { $file } is from a newer nimlab, and was left as it is. Use that version.
store-foreign = { $file } is not nimlab’s database, and was left as it is. Name another file with --data.
store-damaged = { $file } is damaged, and was left as it is. Put a backup in its place, or name another file with --data.
store-failed = Cannot use { $file }: { $cause }
