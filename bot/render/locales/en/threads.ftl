## When Discord holds back a thread or an upload

reply-created-thread-later = You have a seat at **{ $table }**. Discord would not make the thread just now, so the table will move there later. You can play meanwhile, and others can join with `/canasta join` here.
reply-created-no-thread = You have a seat at **{ $table }**. Discord refused it a thread, so others can join from its message in this channel.
refused-thread-not-entered = Discord did not answer when I tried to enter this thread, so nothing changed. Try again soon.
reply-no-uploads = Discord has limited uploads in this server, so I cannot attach the file. Try again later.
