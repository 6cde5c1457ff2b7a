button-privacy = Integritet
button-ask-forget = Radera mina uppgifter…
help-privacy = Under **Integritet** ser du vad jag sparar om dig, och `/canasta glöm-mig` raderar det.
privacy-text =
    Jag sparar ditt Discord-id, ditt visningsnamn, ditt språk och dina inställningar, dina partier med alla händer och drag, och dina resultat på varje server, i dess liga och i dagens giv. Jag kan inte läsa det du skriver i en kanal, och det du skriver till mig i DM varken läser eller sparar jag.
    Ett parti raderas ett år efter att det har tagit slut. Inställningar och resultat finns kvar tills du raderar dem, här nedanför eller med `/canasta glöm-mig`.
    Allt ligger på datorn hos den som driver boten, och skickas inte någon annanstans än till Discord. **Den som driver boten kan läsa det, även händerna**.
    Jag gör en säkerhetskopia varje dag, om det inte har stängts av. Mina egna kopior raderas inom 30 dagar, men den som driver boten kan ha andra. När du har raderat dina uppgifter sparar jag tidpunkten och en nycklad hash av ditt id, så att jag kan radera dig igen om en säkerhetskopia återställs.
privacy-contact = Så rapporterar du ett problem: { $contact }
privacy-no-contact = Vill du rapportera ett problem frågar du serverns administratörer vem som driver boten.
