teach-title = Espace prof
teach-intro = Vous découvrez le jeu de Nim ? Choisissez une séance. Chacune se mène avec des pièces et du papier, avec un seul écran ou avec les appareils des élèves.
teach-lessons = Séances
teach-tools = En classe
teach-reading = Repères
teach-hidden = Le lien de ton ou ta prof cache cette page.
teach-show = Je suis prof
teach-return = Retour à l’espace prof
cover-title = La classe voit-elle cet écran ?
cover-about = Cette page contient des réponses ou des noms d’élèves.
cover-lift = Afficher la page
print = Imprimer

project-title = Projecteur
    .about = Jouez contre la classe, comptez les mains levées et testez des conjectures.
project-views = Affichage
project-class = Classe
project-game = Partie
project-questions = Questions
project-chart = Grille de classe
project-claim = Conjecture
project-base-two = Dévoiler
project-full = Plein écran
project-leave = Quitter
project-keys = Page suivante et Page précédente choisissent un coup. B ou le point le joue, + et − comptent les mains, et U annule.
    .live =
        { $over ->
            [yes] B ou le point lance la partie suivante.
           *[no] Page suivante et Page précédente choisissent un coup. B ou le point le joue.
        }
project-teacher = Prof et classe
project-teams = Deux équipes
project-swap = L’autre commence
project-propose = Proposer
project-hands =
    { $hands ->
        [0] 0 main
        [1] 1 main
       *[other] { $hands } mains
    }
project-more-hands = Une main de plus pour : { $name }
project-fewer-hands = Une main de moins pour : { $name }
project-question = Question { $number } sur { $count }
project-previous = Question précédente
project-next = Question suivante
project-secret = La suite dévoile le secret du jeu. La classe a-t-elle déjà trouvé les groupes ?
project-other-board = Autre plateau
project-reveal = Montrer les groupes
project-no-groups = Les groupes ne valent que pour le jeu de Nim classique, où l’on prend autant de pions qu’on veut.
class-chart-pick = Choisissez un plateau. Comptez les parties où quelqu’un l’a laissé, avec des pièces ou sur cet écran.
class-chart-won = Laissé, puis gagné : { $count }
class-chart-lost = Laissé, puis perdu : { $count }
class-chart-evidence = gagné { $won }, perdu { $lost }
class-chart-fewer = Un de moins pour « { $count } »
class-chart-not-saved = Ce navigateur ne peut pas enregistrer la grille de classe : recharger la page l’effacerait.
class-chart-clear = Effacer la grille
class-chart-clear-question = Les marques et les comptes de ces { $boards } plateaux vont disparaître, même des grilles plus grandes qui les contiennent. Les autres plateaux gardent les leurs.
class-chart-clear-sure = Oui, l’effacer

give-title = Distribuer
    .about = Un lien, un code QR ou des cartes pour une activité.
give-activity = Activité
give-pairs = Jouer à deux
give-against = Jouer contre { $who }
give-step = Parcours : { $step }
guide-step = { $title } ({ $idea })
give-own-language = Celle de l’élève
give-help = Aide
give-hints = Indices sur demande
give-no-hints = Ni indices ni réponses
give-rest = Le reste de l’application
give-shown = Visible
give-hidden = Masqué
give-address = Adresse web de nimlab pour vos élèves
give-no-address = Cette copie n’est que sur cet appareil. Pour obtenir un lien et un code QR, saisissez l’adresse d’une copie en ligne. Sinon, donnez ce code aux élèves : toute copie peut l’ouvrir, dans « Partage ».
give-qr = Afficher le code QR
give-qr-label = Code QR du lien
give-cards = Cartes à imprimer
give-try = Essayer dans un autre onglet
give-as-pupils-see = Voici ce que voient les élèves.
give-card-code = Ouvre nimlab, touche « Partage » et tape :

hand-in-title = Remettre
hand-in-how = Voici tes étapes et les règles gardées dans ton carnet. Envoie ce texte ou un fichier à ton ou ta prof, ou imprime cette page.
hand-in-not-me = Je ne suis pas { $name }
hand-in-text = Ton travail en texte
hand-in-no-name = Sans nom
hand-in-none = Aucun travail remis avec nimlab ne s’y trouve.
hand-in-damaged =
    { $named ->
        [yes] Le travail remis par { $name } est abîmé ou incomplet.
       *[no] Un travail remis est abîmé ou incomplet.
    }
hand-ins-title = Travaux remis
    .about = Les progrès, les règles et les explications de toute la classe dans un seul tableau.
hand-ins-how = Les élèves trouvent « Remettre » sous leur nom. Ce que vous ouvrez ici reste dans cet onglet.
hand-ins-paste = Collez autant de travaux que vous voulez
hand-ins-add = Ajouter
hand-ins-files = Ouvrir des fichiers
hand-ins-pasted = Texte collé
hand-ins-fault = { $source }, numéro { $number } : { $cause }
hand-ins-file-fault = { $source } : { $cause }
hand-ins-clear = Vider le tableau
hand-ins-clear-question = Tous ces travaux vont disparaître de ce navigateur. Les fichiers que vous avez ouverts restent intacts.
hand-ins-not-saved = Ce navigateur n’a pas la place de garder tous ces travaux. Après un rechargement, il faudrait en rouvrir certains.
hand-ins-clear-sure = Oui, le vider
hand-ins-pupil = Élève
hand-ins-other-names = A aussi remis sous le nom de { $names }
steps-with-status = Étapes : { $status }
hand-ins-shown = Plateaux prouvés
hand-ins-notes = Règles et explications
hand-ins-project = Projeter sans le nom
