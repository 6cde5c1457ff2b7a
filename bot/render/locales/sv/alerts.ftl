## Till appens ägare i ett DM, en gång för varje problem

alert-heading = **Din Canasta-bot behöver dig.**
alert-cause = Orsak: { $cause }
alert-once = Det här sägs en gång. Botens logg har mer.
alert =
    { $trouble ->
        [backup] Den dagliga säkerhetskopian misslyckas. Spelen fortsätter, men den senaste kopian av dem börjar bli gammal. Kör `canasta doctor` på botens dator och åtgärda det som nämns. Boten försöker igen varje timme.
        [second-backup] Den dagliga säkerhetskopian kan inte kopieras till sin andra mapp, så spelen skulle gå förlorade med den här datorns disk. Se till att mappen finns, har plats och går att skriva till. Boten försöker igen varje timme.
        [disk-full] Disken är full, eller nästan, och ett drag som inte kan sparas nekas. Frigör plats på disken där datamappen ligger, men ta inte bort någon av canasta.db-filerna. Sedan fortsätter spelet utan omstart.
        [stuck] En del av boten har fastnat, så spel kan stå stilla. Kör `canasta health` för att se vilken del, och starta om boten. Inget drag går förlorat vid en omstart.
       *[quarantine] Discord har flaggat boten som skräppost (fel 20026) och nekar dess DM. Spelarna kallas under tiden i sina bords kanaler. Överklaga hos Discords utvecklarsupport, så som det står i beskedet i Developer Portal eller i mejlet. Boten provar ett DM i timmen och går tillbaka till DM när ett kommer fram.
    }
