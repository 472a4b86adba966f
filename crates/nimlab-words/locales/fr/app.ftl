boot-no-script = nimlab a besoin de JavaScript. Si ceci est un aperçu du fichier, il faut l’ouvrir dans un navigateur.
boot-too-old = Ce navigateur est trop ancien pour nimlab, ou WebAssembly y est désactivé. Il faut au moins Chrome 108, Firefox 126 ou Safari 16.4.
boot-crashed = nimlab a rencontré un problème. Ton travail est conservé.
boot-reload = Recharger
boot-start = Si ça recommence, retourne au premier écran
page-title = { $page } – nimlab
places = Rubriques
language = Langue
language-name = Français
language-not-fetched = La première fois, il faut un réseau pour charger cette langue : { $language }. Connecte-toi, puis choisis-la à nouveau.
language-note = Les traductions ont été écrites par un modèle de langage.
place-play = Jouer
place-games = Jeux
# « Apprendre » and « Enseigner » are too long for the five places to share a line on a phone.
place-learn = Parcours
place-teach = Prof
place-lab = Labo
close = Fermer
next = Suite
back = Retour
confirm-no = Non, ne rien changer

problem-title = Ce lien ne fonctionne pas
problem-standard = Jouer sur le plateau habituel
problem-resume = Revenir à ma partie
storage-damaged = La partie enregistrée dans ce navigateur est abîmée. En voici une nouvelle. { $cause }
storage-unreadable = Elle est illisible.
storage-full = La mémoire de ce navigateur est pleine : la partie n’y est pas enregistrée. Tu peux quand même recharger la page sans la perdre.
storage-blocked = Ce navigateur empêche nimlab d’enregistrer la partie. Tu peux quand même recharger la page sans la perdre.

board = Plateau
board-keys = Les flèches font passer d’un pion à l’autre. Espace en soulève un, et Entrée joue le coup.
label-row = rangée { $row }
label-part = { $name } ({ $count })
label-step = marche { $row }
label-pen = enclos { $row }
group-counter =
    { $count ->
        [0] Rangée { $row }, aucun pion
        [1] Rangée { $row }, 1 pion
       *[other] Rangée { $row }, { $count } pions
    }
group-step =
    { $count ->
        [0] Marche { $row }, aucun pion
        [1] Marche { $row }, 1 pion
       *[other] Marche { $row }, { $count } pions
    }
group-pen =
    { $count ->
        [0] Enclos { $row }, aucun animal
        [1] Enclos { $row }, 1 animal
       *[other] Enclos { $row }, { $count } animaux
    }
piece-counter = Rangée { $row }, pion { $piece }
piece-pin = Rangée { $row }, quille { $piece }
piece-petal = Rangée { $row }, pétale { $piece }
piece-square = Rangée { $row }, carré { $piece }
piece-poison = Rangée { $row }, carré { $piece }, empoisonné
piece-step = Marche { $row }, pion { $piece }
piece-animal = Enclos { $row }, animal { $piece }
piece-bundled =
    { $lonely ->
        [yes] { $name }, dans un groupe de { $size } sans partenaire
       *[no] { $name }, dans un groupe de { $size }
    }
piece-key = Touche { $key }
piece-key-last = Touche { $key }, la dernière jouée
piece-strip-square =
    { $coins ->
        [0] Case { $square }
        [1] Case { $square }, 1 pièce
       *[other] Case { $square }, { $coins } pièces
    }
calculator = La calculatrice affiche { $shown }. La cible est { $target }.

act-pick = Touche ce que tu veux prendre
act-pick-move = Touche ce que tu veux déplacer
act-pick-split = Touche l’endroit où couper
act-pick-key = Choisis une touche
act-pick-coin = Touche ou fais glisser une pièce
act-pick-destination = Touche la case d’arrivée
act-take = Prendre { $amount }
act-wait =
    { $you ->
        [yes] Tu joues
       *[no] { $who } joue
    }
play-again = Rejouer
read-aloud = Écouter
tools = Outils
tool-how = Règles
tool-hint = Indice
tool-review = Bilan
tool-groups = Groupes
tool-undo = Annuler
tool-again = Début
tool-moves = Coups
tool-share = Partage
hint-more = Touche encore « Indice » pour en savoir plus.
how-title = Comment jouer
how-again = Revoir
moves-title = Coups
moves-none = Personne n’a encore joué.

share-title = Partage
share-from = Point de départ
share-from-start = Au début
share-from-here = À ce coup
share-link = Lien
share-code = Code
share-local = Cette copie de nimlab n’est que sur cet appareil : un lien ne s’ouvrirait nulle part ailleurs. Envoie plutôt ce code. Toute copie de nimlab peut l’ouvrir, dans « Partage ».
share-copy = Copier
share-copied = Copié.
share-not-copied = Il faut sélectionner le texte et le copier à la main.
share-have = On t’a donné un code ?
share-open = Ouvrir

settings = Réglages
settings-against = Contre qui joues-tu ?
settings-friend = À deux
settings-friend-knows = Deux personnes sur cet appareil.
settings-first = Qui commence ?
settings-play = Jouer
form-start = Nombre de départ
form-row = Rangée { $row }
    .all = Rangées
    .only = Combien au départ ?
    .more = Un de plus dans la rangée { $row }
    .fewer = Un de moins dans la rangée { $row }
    .remove = Retirer la rangée { $row }
    .add = Autre rangée
form-coin = Pièce { $row }
    .all = Sur quelle case est chaque pièce ?
    .only = Sur quelle case est la pièce ?
    .more = Éloigner la pièce { $row } du 0
    .fewer = Rapprocher la pièce { $row } du 0
    .remove = Enlever la pièce { $row }
    .add = Ajouter une pièce
form-takes = Combien peut-on en prendre ?
form-keys = Quelles touches ?
form-any = Libre
form-range = { $low }–{ $high }
form-own-takes = Ou écris tes nombres, comme 1, 3, 4
form-target = Cible
form-keypad = Quelle touche peut suivre ?
form-keypad-any = Libre
form-keypad-line = Alignée
form-keypad-touching = Voisine
form-rows-per-move = Rangées par coup
form-octal = Code octal
form-ending = Qui joue le dernier coup…
form-wins = gagne
form-loses = perd
form-split = Peut-on prendre au milieu et couper une rangée ?
form-yes = Oui
form-no = Non
draft-row = { $name } : { $cause }
maker-title = Inventer un jeu
    .question = Et si on changeait les règles ?
maker-yours = Tes règles
maker-play = Jouer à mon jeu

games-title = Choisis un jeu
games-ages = Dès { $age } ans
games-invent = Choisis les rangées, ce qu’on peut prendre et qui gagne.

pupils-title = Qui apprend ?
pupil-unnamed = Élève { $number }
pupil-numbered = { $name } ({ $number })
pupil-unreadable = l’élève { $number }, dont le travail est illisible
pupils-new = Autre élève
pupils-full = Cet appareil peut garder { $most } élèves au plus. Efface d’abord un nom.
pupils-name = Prénom ou surnom (il reste sur cet appareil)
pupils-save = Sauvegarder
pupils-take-along = Emporter mon travail
pupils-same-name = Il y a déjà { $name } ici. Ce fichier vient-il du même élève ?
    .yes = Oui, l’ajouter à son travail
    .no = Non, c’est quelqu’un d’autre
pupils-load = Ouvrir un fichier
pupils-erase = Effacer { $name }
pupils-erase-question = Le nom, les parties, les étapes, les grilles et le carnet vont disparaître. Un fichier sauvegardé peut tout ramener, sauf les parties.
pupils-erase-sure = Oui, effacer pour de bon
pupils-damaged = Impossible d’ouvrir le travail enregistré pour cet élève. Il reste tel quel, et la suite sera enregistrée sous un autre nom. { $cause }
pupils-not-saved = Ton travail ne peut pas être enregistré dans ce navigateur : sa mémoire est pleine ou bloquée. Avant de partir, touche ton nom, puis « Sauvegarder » pour le garder dans un fichier.
file-damaged = Le fichier est abîmé à la ligne { $line }, colonne { $column }.
file-unreadable = Le navigateur n’a pas pu ouvrir le fichier.
file-foreign = Ce n’est pas un fichier d’élève de nimlab.
file-newer = Ce fichier vient d’une version plus récente de nimlab. Il faut l’ouvrir avec celle-là.
file-too-large = Ce fichier est bien trop gros pour être celui d’un élève.
