PRAGMA application_id = 1315532083;
PRAGMA user_version = 1;
CREATE TABLE entries (id INTEGER PRIMARY KEY, class TEXT NOT NULL, entry TEXT NOT NULL) STRICT;
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
INSERT INTO settings VALUES ('start key', 'eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee');
INSERT INTO entries (class, entry) VALUES
('CFH347', '{"at":1798880400000,"by":null,"events":[{"opened":{"code":"CFH347","secret":"dddddddddddddddddddddddddddddddd","name":"Room 12"}}]}'),
('CFH347', '{"at":1798880401000,"by":null,"events":[{"seated":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'),
('CFH347', '{"at":1798880402000,"by":null,"events":[{"seated":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"}]}'),
('CFH347', '{"at":1798880403000,"by":["teacher",3],"events":[{"started":{"pairs":{"setup":"board=1-2","odd":{"computer":1},"chart":false}}},{"began":[{"seat":1},{"seat":0}]}]}'),
('CFH347', '{"at":1798880404000,"by":["teacher",4],"events":[{"swapped":0}]}'),
('CFH347', '{"at":1798880405000,"by":[{"seat":0},5],"events":[{"moved":[0,"2 1"]}]}'),
('CFH347', '{"at":1798880406000,"by":[{"seat":1},6],"events":[{"moved":[0,"1 1"]}]}'),
('CFH347', '{"at":1798880407000,"by":[{"seat":0},7],"events":[{"moved":[0,"2 1"]}]}'),
('CFH347', '{"at":1798880408000,"by":["teacher",8],"events":[{"adjusted":{"pairs":{"setup":"board=1-2","odd":"teacher","chart":true}}}]}'),
('CFH347', '{"at":1798880409000,"by":[{"seat":0},9],"events":[{"rose":0},{"began":[{"computer":1},{"seat":0}]},{"moved":[1,"1 1"]}]}'),
('CFH347', '{"at":1798880410000,"by":["teacher",10],"events":[{"left":1},{"rose":0},{"removed":[0,true]}]}'),
('CFH347', '{"at":1798880411000,"by":["teacher",11],"events":[{"removed":[0,false]}]}'),
('CFH347', '{"at":1798880412000,"by":["teacher",12],"events":[{"switched":["ladder",true]}]}'),
('CFH347', '{"at":1798880413000,"by":["teacher",13],"events":[{"projected":{"replay":[0,0]}}]}'),
('CFH347', '{"at":1798880414000,"by":["teacher",14],"events":[{"started":{"vote":{"setup":"board=3-4-5","against":"teacher"}}},{"began":["class","teacher"]}]}'),
('CFH347', '{"at":1798880415000,"by":[{"seat":1},15],"events":[{"voted":[1,"1 2"]}]}'),
('CFH347', '{"at":1798880416000,"by":["teacher",16],"events":[{"started":{"question":{"setup":"board=3-4-5","prompt":{"ready":1},"claims":true}}}]}'),
('CFH347', '{"at":1798880417000,"by":[{"seat":0},17],"events":[{"answered":[0,{"text":"paired","about":""}]}]}'),
('CFH347', '{"at":1798880418000,"by":["teacher",18],"events":[{"shown":{"text":"paired","about":""}}]}'),
('CFH347', '{"at":1798880419000,"by":["teacher",19],"events":[{"hidden":19}]}'),
('CFH347', '{"at":1798880420000,"by":["teacher",20],"events":[{"shown":{"text":"paired","about":""}}]}'),
('CFH347', '{"at":1798880421000,"by":[{"seat":1},21],"events":[{"tried":[1,21,{"board":"1-2-3","finding":"missed"}]}]}'),
('CFH347', '{"at":1798880422000,"by":["teacher",22],"events":[{"started":"learn"}]}'),
('CFH347', '{"at":1798880423000,"by":[{"seat":0},23],"events":[{"learned":{"seat":0,"step":"one-row","progress":{"stage":1,"wins":0,"losses":0,"done":false},"words":"take it all"}}]}'),
('CFH347', '{"at":1798880424000,"by":["teacher",24],"events":[{"released":1}]}'),
('CFH347', '{"at":1798880425000,"by":null,"events":[{"asked":[1,"cccccccccccccccccccccccccccccccc"]}]}'),
('CFH347', '{"at":1798880426000,"by":["teacher",26],"events":[{"admitted":[1,true]}]}'),
('CFH347', '{"at":1798880427000,"by":[{"seat":1},27],"events":[{"spoke":[1,"es"]}]}'),
('CFH347', '{"at":1798880428000,"by":["teacher",28],"events":["resumed"]}');
