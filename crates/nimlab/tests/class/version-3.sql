PRAGMA application_id = 1315532083;
PRAGMA user_version = 3;
CREATE TABLE log (follows BLOB NOT NULL, mark BLOB NOT NULL) STRICT;
INSERT INTO log VALUES
(x'2f86e045925700f94a98ebb80f2f7f95', x'7ea1fce248cb4da4a6f9797cd538bef6');
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
INSERT INTO settings VALUES
('start key', 'eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee'),
('calendar', '{"clock":1799082947449,"age":0,"steps":[[0,0]]}');
CREATE TABLE classes (code TEXT PRIMARY KEY, json TEXT NOT NULL, checksum INTEGER NOT NULL) STRICT, WITHOUT ROWID;
INSERT INTO classes VALUES
('TPJK3R', '{"condition":"whole","entries":9,"used":1799082947581,"visited":0}', 4069645129);
CREATE TABLE class_TPJK3R (number INTEGER PRIMARY KEY, json TEXT NOT NULL, checksum INTEGER NOT NULL) STRICT;
INSERT INTO class_TPJK3R VALUES
(0, '{"name":"Room 13","teacher":"33d6ea90e4c6f06c32c256f9eeeeeba3","pupils":1,"secrets":["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa","33d6ea90e4c6f06c32c256f9eeeeeba3"]}', 3306503468),
(1, '{"at":1799082947449,"by":null,"events":[{"opened":{"code":"TPJK3R","secret":"33d6ea90e4c6f06c32c256f9eeeeeba3","name":"Room 13"}}]}', 3076775811),
(2, '{"at":1799082947466,"by":null,"events":[{"seated":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}', 3552210649),
(3, '{"at":1799082947482,"by":["teacher",1],"events":[{"started":"learn"}]}', 349857250),
(4, '{"at":1799082947500,"by":[{"seat":0},2],"events":[{"learned":{"seat":0,"step":"one-row","progress":{"stage":0,"wins":0,"losses":0,"done":true},"words":"take it all"}},{"learned":{"seat":0,"step":"equal-rows","progress":{"stage":0,"wins":0,"losses":0,"done":false},"words":""}}]}', 1791516367),
(5, '{"at":1799082947516,"by":[{"seat":0},3],"events":[{"progressed":{"seat":0,"step":"1-2-3","news":{"status":"not-begun"}}}]}', 163050125),
(6, '{"at":1799082947532,"by":[{"seat":0},4],"events":[{"progressed":{"seat":0,"step":"1-2-3","news":{"status":"begun","stages":{"replies":{"time":1,"status":"begun","work":{"seed":7,"task":1,"phase":"refuted","game":"board=1-2-3&moves=1+1","picks":[2,4],"tried":[3],"misses":3,"hints":2,"setbacks":4}}},"attempts":[{"time":1,"stage":"replies","rules":"","board":[0,2,3],"left":[0,1,3],"right":false,"evidence":false}]}}}]}', 3436075244),
(7, '{"at":1799082947548,"by":[{"seat":0},5],"events":[{"progressed":{"seat":0,"step":"1-2-nim","news":{"status":"finished","stages":{"game":{"time":3,"status":"begun","work":{"seed":0,"task":0,"phase":"starter","game":"","picks":[],"tried":[],"misses":0,"hints":0,"setbacks":0}},"strip":{"time":2,"status":"finished"},"watch":{"time":1,"status":"not-begun","work":{"seed":0,"task":0,"phase":"asking","game":"","picks":[],"tried":[],"misses":0,"hints":0,"setbacks":0}}}}}}]}', 442943395),
(8, '{"at":1799082947565,"by":[{"seat":0},6],"events":[{"progressed":{"seat":0,"step":"calculator","news":{"status":"shown-alone","stages":{"show":{"time":9,"status":"shown-alone","work":{"seed":0,"task":0,"phase":"solved","game":"","picks":[],"tried":[],"misses":0,"hints":0,"setbacks":0}}},"attempts":[{"time":9,"stage":"show","rules":"take=1-9","board":[34],"left":[30],"right":true,"evidence":true}]}}}]}', 3271307166),
(9, '{"at":1799082947581,"by":[{"seat":0},7],"events":[{"progressed":{"seat":0,"step":"why","news":{"status":"not-begun"},"words":"Pairs"}}]}', 2089674327);
