lobby-name = Nom de la nouvelle classe, par exemple « Salle 12 »
lobby-create = Créer une classe
lobby-reopen = Rouvrir une classe
lobby-class =
    { $pupils ->
        [0] Aucun élève
        [1] 1 élève
       *[other] { $pupils } élèves
    }, dernière séance le { $day }. Code { $code }
lobby-needs-link = Pour créer une classe, ouvrez le lien que « nimlab class » a affiché au démarrage.
desk-needs-link = Ce navigateur n’a pas le lien prof de cette classe. Ouvrez ce lien, ou celui que « nimlab class » a affiché.
desk-link-void = Le lien de ce navigateur n’ouvre pas la classe. Elle a été supprimée, ou son lien prof a été remplacé.

desk-code = Code { $code }
desk-projector = Ouvrir le projecteur
desk-pause =
    { $paused ->
        [yes] Reprendre
       *[no] Pause
    }
desk-present = Élèves présents : { $count }
desk-first = Pour commencer
    .projector = Ouvrez le projecteur et faites glisser son onglet sur le grand écran. Il ne montre ni secret ni vrai nom.
    .join = Les élèves scannent son code QR, ou vont sur { $address } et tapent { $code }.
    .activity = Choisissez une activité ci-dessus. Les retardataires rejoignent celle qui est en cours.
desk-your-game = Votre partie
desk-no-boards = Les parties s’affichent ici à mesure que les duels se forment.
desk-swap = Changer qui commence

activity-gather = Accueil
    .about = Les élèves patientent, et le projecteur montre comment entrer. Les parties en cours s’arrêtent.
activity-pairs = Duels
    .about = Les élèves jouent à deux et changent d’adversaire après chaque partie. Ils commencent à tour de rôle.
activity-chart = Grille de classe
    .about = Les élèves jouent à deux. Le projecteur montre combien de fois chaque plateau a été laissé, et combien de fois cela a mené à la victoire. Les parties en cours sur le même plateau continuent.
activity-vote = Vote
    .about = Toute la classe joue la même partie. Les élèves votent à chaque coup, et c’est vous qui fermez le vote.
activity-question = Question
    .about = Les élèves répondent en privé. Vous choisissez des réponses à afficher sans les noms, et la classe essaie de réfuter chaque conjecture.
activity-learn = Parcours
    .about = Les élèves suivent le parcours guidé à leur rythme. Vous voyez qui en est où, et qui bloque.
    .screen = Suis le parcours sur ton écran.
activity-odd = Qui joue avec l’élève sans adversaire ?
activity-against = Contre qui la classe joue-t-elle ?
activity-start = Lancer
question-own = Ma propre question
question-earlier = Ou revenir à une question
    .answers = Réponses : { $count }
question-answer-with = Les élèves répondent par
question-with-words = Quelques mots
question-with-claim = Une règle des plateaux sûrs
vote-close = Appuyez sur un coup pour le jouer au nom de la classe.
exhibit-show = Afficher
exhibit-shown = À l’écran
exhibit-hide = Retirer
grid-stuck = Bloque

switch-help = Indices et aide
switch-base-two = Groupes de 1, 2, 4 (base deux)
switch-locked = Fermer la salle
screen-legend = Le projecteur affiche
screen-activity = L’activité
screen-door = Comment entrer
screen-boards = Les parties
replay-choose = Revoir deux parties
    .how =
        { $games ->
            [0] Aucune partie n’est encore finie.
           *[other] Choisissez-en deux. Le projecteur les montre sans les noms, avec des boutons pour avancer coup par coup.
        }
replay-game = { $winner } a battu { $loser }
replay-show = Projeter

roster-requests =
    { $count ->
        [1] Un élève demande sa place sur un autre appareil
       *[other] { $count } élèves demandent leur place sur un autre appareil
    }
roster-admit = Accepter
roster-admit-all = Tout accepter
    .away = Accepter les places hors ligne
roster-in-use = Encore utilisée sur un autre appareil
    .ask = Un autre appareil utilise la place de { $name }, ou l’utilisait à l’instant. Le déconnecter, et donner la place au nouveau ?
roster-refuse = Refuser
roster-away = Hors ligne
roster-removed = Sans accès
roster-stranded = Sans adversaire
roster-waiting = L’autre réfléchit
roster-name = Vrai nom
    .about = Il reste dans ce navigateur. Ni le serveur, ni le projecteur, ni les élèves ne le reçoivent.
roster-not-kept = Ce navigateur ne peut pas conserver les noms : recharger la page les effacerait.
roster-move = Changer d’appareil
    .ask = Déconnecter l’appareil de { $name } ? La place garde son travail.
    .sure = Oui, déconnecter l’ancien appareil
    .how = Sur l’autre appareil, l’élève tape { $code } et touche { $name }. Vous acceptez ensuite sa demande.
roster-remove = Retirer de la classe
    .ask = Retirer { $name } ? Sa partie en cours s’arrête. Vous pourrez l’accepter de nouveau.
    .sure = Oui, retirer
roster-let-back = Faire revenir

summary-title = Résumé
summary-heading = Résumé : { $name }
summary-csv = Exporter en CSV
    .commas = Avec des virgules, pour d’autres logiciels
summary-question = { $number }. { $question } ({ $game })
summary-seat = Place
summary-name = Nom
summary-games = Parties finies
summary-wins = Victoires
summary-at = Dernière étape ouverte
summary-keep = Conserver cette classe
    .about = Le serveur la conserve tant que vous ne la supprimez pas, et ce navigateur sait la rouvrir. Sur un autre ordinateur, utilisez le lien prof, sans le montrer aux élèves.
summary-link = Le lien prof
summary-replace = Remplacer le lien prof
    .ask = L’ancien lien n’ouvrira plus rien, et les autres ordinateurs auront besoin du nouveau. Ce navigateur reste connecté.
    .sure = Oui, le remplacer
    .done = Le lien prof est nouveau. L’ancien n’ouvre plus rien.
    .not-kept = Ce navigateur ne peut pas conserver un nouveau lien : l’ancien reste valable.
summary-sign-out = L’oublier dans ce navigateur
    .ask = Les vrais noms sont effacés, et le serveur ne les a pas. Pour rouvrir la classe ici, il vous faudra le lien prof ou celui qu’affiche « nimlab class ».
    .sure = Oui, j’ai le lien prof
summary-delete = Supprimer la classe pour de bon
    .ask = Toutes ses parties, ses réponses et sa progression disparaissent pour tout le monde. Personne ne pourra les récupérer.
    .sure = Oui, supprimer toutes ses parties et réponses
